"""What the parse says: who does what, and which words describe whom."""
