"""The layers, losses and optimizers of machine-learning models."""
