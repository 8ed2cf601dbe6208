"""What every service stands on: `act`, rights, records, storage, delivery and the clock."""
