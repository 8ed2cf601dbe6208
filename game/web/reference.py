"""The game's rules, homebrew included, for anybody to search."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from ...world.display.markdown import markdown
from ...world.mechanics import explaining
from ...world.mechanics.pages import Page, Title
from ...world.mechanics.ruleset import Ruleset
from ...world.mechanics.words import choose, fold
from ...world.services.characters import house_rules
from ...world.services.kernel import runtime
from .game_thread import in_game
from .visiting import Visit, view

PAGE_SIZE = 30
HOUSE_RULES, HOMEBREW = "house rules", "homebrew"


@dataclass(frozen=True)
class Topic:
    key: str
    sections: list[str]
    title: Title
    page: Page
    text: str


@lru_cache(maxsize=6)
def _topics(rules: Ruleset[Any]) -> list[Topic]:
    found: dict[Any, Topic] = {}
    for section, named in explaining.topics(rules).items():
        for key, explain in named.items():
            if explain not in found:
                first, *rest = page = explain()
                title, body = (first, rest) if isinstance(first, Title) else (Title(key.title()), page)
                found[explain] = Topic(key, [], title, body, fold(markdown(page)))
            found[explain].sections.append(section)
    return sorted(found.values(), key=lambda each: fold(each.title.text))


@view(public=True)
def page(visit: Visit) -> Any:
    rulebook, usual = in_game(lambda: (runtime.rulebook(), runtime.default_ruleset().key))
    rules = rulebook.rulesets[choose(visit.field("rules") or usual, rulebook.rulesets, "ruleset")]
    words, section, number = fold(visit.field("q")), visit.field("section"), visit.page_number
    own = {each.path[-1] for each in rulebook.written.of(rules.key) if each.path[0] != "encounters"}
    topics = _topics(rules)
    found = [
        each
        for each in topics
        if (section in ("", *each.sections) or (section == HOMEBREW and each.key in own))
        and all(word in each.text for word in words.split())
    ]
    found.sort(key=lambda each: words not in fold(each.title.text))
    is_asked = section == HOUSE_RULES or (words and not section and number == 1)
    options = house_rules.listing(rulebook, rules.key) if is_asked else []
    return visit.show(
        "reference",
        asked={"q": visit.field("q"), "section": section, "rules": rules.key},
        rulesets={key: each.title for key, each in rulebook.rulesets.items()},
        sections=[HOUSE_RULES, HOMEBREW, *sorted({name for each in topics for name in each.sections})],
        options=[each for each in options if all(word in fold(" ".join(each)) for word in words.split())],
        topics=[(each, each.key in own) for each in found[(number - 1) * PAGE_SIZE : number * PAGE_SIZE]],
        paging=visit.paging(number, len(found) > number * PAGE_SIZE),
    )
