"""The fitted model that reads an advert. `training/adverts/` makes its weights."""
