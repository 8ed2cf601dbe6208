"""The use cases of the Dreaming."""
