"""The database: connections, transactions, migrations and backups. It knows no feature."""
