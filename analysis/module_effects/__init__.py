"""How word modules relate to the narrative, to authors, to dates and to the user's metadata."""
