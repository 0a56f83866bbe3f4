import json

import pytest

PLAY_BOTH_ENVIRONMENTS = """
import pettingzoo, ringtable.envs

for name in ("fringers", "carousel"):
    env = pettingzoo.make("aec", f"ringtable/{name}-v0", max_cycles=5)
    env.reset(seed=1)
    for agent in env.agent_iter():
        seen, _, over, cut, _ = env.last()
        assert env.observation_space(agent).contains(seen)
        env.step(None if over or cut else env.action_space(agent).sample(seen["action_mask"]))
    print(name, len(env.agents))
"""


@pytest.mark.parametrize(("line", "listed"), [("--help", "carousel"), ("serve --help", "--port")])
def test_help(ringtable, line, listed):
    assert listed in ringtable(line)


@pytest.mark.parametrize(
    ("line", "complaint"),
    [("fringers deal", "Missing option"), ("serve --port many", "Invalid value")],
)
def test_a_missing_or_bad_option_gets_a_message(ringtable, line, complaint):
    assert complaint in ringtable(line, status=2)


def test_a_deal_is_drawn_saved_and_solved(ringtable, tmp_path):
    deal = "fringers deal --players 3 --level easy --colour green --seed 1"
    assert ringtable(deal).count("(R") == 4
    (tmp_path / "deal.json").write_text(ringtable(deal, "--json"))
    (line,) = ringtable("fringers solve deal.json --json").splitlines()
    assert json.loads(line)["optimal"]


def test_the_static_site_is_written_with_its_engine(ringtable, tmp_path):
    ringtable("site --out site")
    assert (tmp_path / "site" / "index.html").is_file()
    assert any((tmp_path / "site" / "assets").glob("engine-*"))


def test_the_extra_rl_plays_both_games_to_the_end(python):
    assert python("-c", PLAY_BOTH_ENVIRONMENTS).splitlines() == ["fringers 0", "carousel 0"]
