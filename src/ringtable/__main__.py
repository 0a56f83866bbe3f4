"""`python -m ringtable`."""

from ringtable.cli import main

if __name__ == "__main__":
    main()
