"""Google Calendar and Drive, through an OAuth client that each installation registers itself."""
