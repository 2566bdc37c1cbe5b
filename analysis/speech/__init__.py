"""What characters say, as the voice and dialogue-cluster jobs both need it."""
