#!/usr/bin/env python
from cardsite.cli import main

if __name__ == "__main__":
    main()
