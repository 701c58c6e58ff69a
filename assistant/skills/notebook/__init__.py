"""What the person asked to have remembered, their lists, and the carer's entries."""
