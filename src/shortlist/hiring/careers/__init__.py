"""The public side: published jobs, the application form, and the applicant's private link."""
