"""Resizing, sampling and cutting up images."""
