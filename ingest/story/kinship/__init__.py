"""Relationships: the evidence in each sentence, and what it adds up to."""
