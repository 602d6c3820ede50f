"""One class a path. A docstring here is the text of the API reference."""
