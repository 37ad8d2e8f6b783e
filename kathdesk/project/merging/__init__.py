"""Teamwork without a server: merging copies of a project, by hand or through a shared folder."""
