"""From a picture to the cards in it. It knows neither the game nor a device."""
