"""The rules of Changeling: The Dreaming."""
