"""Mail that comes in: replies, applications, questions and bounces."""
