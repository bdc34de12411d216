"""The command: options, settings and which files are meant in; exit status out."""
