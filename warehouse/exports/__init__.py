"""The warehouse in the forms that other programs read."""
