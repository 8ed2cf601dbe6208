def won(count, of=5):
    """Faces with that many successes at any difficulty from 3 to 10."""
    return [10] * count + [2] * (of - count)


def botch(of=5):
    return [1] + [2] * (of - 1)
