"""Failures that are told to the user in one sentence."""


class UserError(Exception):
    """Something the user can put right. The message names the cause, and the file and line if any."""


def explain(error: UserError | OSError) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror}."
    return str(error)
