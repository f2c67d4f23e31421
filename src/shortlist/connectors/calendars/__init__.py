"""iCalendar and CalDAV."""
