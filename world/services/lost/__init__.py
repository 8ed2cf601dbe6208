"""The use cases of Lost: breaking points, Clarity and injuries."""
