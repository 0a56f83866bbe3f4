import pytest

from ringtable.store.database_url import DatabaseUrl


@pytest.mark.parametrize(
    ("typed", "name", "password"),
    [
        ("postgresql://ada:sesame@db:5432/games", "postgresql://ada@db:5432/games", "sesame"),
        (" Postgres://ada:ses%40me@db/games\n", "postgresql://ada@db/games", "ses@me"),
        ("postgresql://ada:se@s/a#m?e:@db/games", "postgresql://ada@db/games", "se@s/a#m?e:"),
        ("postgresql://ada@school:sesame@db/games", "postgresql://ada%40school@db/games", "sesame"),
        (
            "postgresql://[::1]:1,db:2/games?password=sesame",
            "postgresql://[::1]:1,db:2/games",
            None,
        ),
        ("postgresql:///games?host=/run/postgresql", "postgresql:///games", None),
    ],
)
def test_a_url_is_shown_without_its_password(typed, name, password):
    url = DatabaseUrl.parse(typed)
    assert (str(url), url.password, "ses" in repr(url)) == (name, password, False)


@pytest.mark.parametrize(
    "command",
    [
        "serve --database mysql://ada:sesame@db/games",
        "serve --database postgresql://ada:sesame/games",
        "serve --database postgresql://db:5432/games?password=open@sesame",
        "serve --database postgresql://db/games?password=open&sesame",
        "serve --database sesame",
        "serve --data postgresql://ada:sesame@db/games",
        "prune --data postgresql://ada:sesame@db/games",
        "copy --from . --to postgres:/ada:sesame@db/games",
    ],
)
def test_one_that_cannot_be_read_is_not_repeated(ringtable, command):
    status, out, err = ringtable(command)
    assert (status, out, "URL" in err, "sesame" in err) == (2, "", True, False)
