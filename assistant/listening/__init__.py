"""Joins the stages into one listener: sound goes in, and spoken replies come out."""
