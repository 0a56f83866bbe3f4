"""The studies of the Ring Game, by name."""

from ringtable.studies.carousel.film import Ridden, RideFilm, film_ride
from ringtable.studies.study import Study

CAROUSEL_STUDIES = {
    "ride": Study(Ridden, RideFilm, film_ride),
}
