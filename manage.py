#!/usr/bin/env python
"""Django's usual entry point; the same as the `roundkeeper` command."""

from tournaments.site.command import main

if __name__ == "__main__":
    main()
