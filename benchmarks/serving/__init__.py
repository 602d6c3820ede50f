"""How quickly the web server keeps a hall up to date: `python -m benchmarks.serving`."""
