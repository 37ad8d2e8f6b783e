"""Jobs that need both a project and the parser, shared by the window and the commands."""
