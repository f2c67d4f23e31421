"""The job seeker's side: materials that claim nothing beyond confirmed facts."""
