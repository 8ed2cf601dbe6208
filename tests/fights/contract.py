"""What the fight engine may expect of any ruleset. Subclass `FightContract`, and give it fighters."""

import copy
import json
import random
from functools import cache

import pytest

from evennia_changeling.world.data.rulebook import assemble
from evennia_changeling.world.mechanics import conditions, editing, gear
from evennia_changeling.world.mechanics.dice import seeded
from evennia_changeling.world.mechanics.effects.active import Effect
from evennia_changeling.world.mechanics.effects.in_force import forbidding
from evennia_changeling.world.mechanics.errors import Refusal
from evennia_changeling.world.mechanics.fights import engine, view
from evennia_changeling.world.mechanics.fights.protocol import Setup
from evennia_changeling.world.mechanics.fights.state import Intent
from evennia_changeling.world.services.kernel import codec

STEP_CAP = 1500


def seeds(count):
    """The later two thirds run with the slow tests."""
    return [pytest.param(seed, marks=[pytest.mark.slow] * (seed > count // 3)) for seed in range(count)]


def no_dice(sides):
    raise AssertionError("planning rolled dice")


class FightContract:
    ruleset: str
    house_rules = ({},)
    """The fights cycle through these."""

    data_files = ()
    bars: dict[str, tuple[str, ...]]
    """Words that the roster shows, each with the moves that it must rule out."""

    def bare_minimum(self, charts):
        """The sections that a game may empty, as they would then be."""
        return {"weapons": {}, "armor": {}, "conditions": {}}

    def fighter(self, ruleset, id, chance):
        """A ready-made character with random gear and standing orders."""
        charts = ruleset.charts
        sheet = editing.from_premade(
            ruleset.new_sheet(id, f"F{id}"), charts, chance.choice([*charts.premades.values()])
        )
        for key in (*chance.sample([*charts.weapons], 2), *chance.sample([*charts.armor], chance.randint(0, 1))):
            sheet = gear.carrying(sheet, charts, key)
            sheet = gear.make_ready(sheet, charts, sheet.gear[-1]).state
        sheet.stances.update({key: chance.choice(s.choices) for key, s in ruleset.fight_rules().stances.items()})
        return sheet

    def opening(self, seed):
        chance = random.Random(seed)
        ruleset = _ruleset(self.ruleset, json.dumps(self.house_rules[seed % len(self.house_rules)]), self.data_files)
        rules = ruleset.fight_rules()
        arena = engine.empty_arena(rules, seeded(seed), absent={1})
        for id in range(1, chance.randint(2, 4) + 1):
            engine.enlist(rules, arena, self.fighter(ruleset, id, chance), f"side {id % 2}")
        setup = Setup(distance=chance.choice([None, 0, 15]), ambushers=chance.choice([(), (), (2,)]))
        engine.begin(rules, arena, setup)
        return rules, arena, chance

    def steps(self, rules, arena, chance):
        """Play at random, leaning to attacks, with a latecomer and a surrender now and then."""
        for step in range(STEP_CAP):
            if arena.fight.over:
                return
            yield
            prompts = engine.waiting(rules, arena)
            assert prompts, "a fight that is not over must be waiting for somebody"
            if step == 3 and chance.random() < 0.4:
                engine.enlist(rules, arena, self.fighter(rules.ruleset, 9, chance), "side 1")
            elif chance.random() < 0.02:
                engine.withdraw(rules, arena, chance.choice([f.id for f in arena.fighters if not f.out]), "surrendered")
            else:
                prompt = chance.choice(prompts)
                choices = [*engine.legal(rules, arena, prompt.who), prompt.default]
                attacks = [intent for intent in choices if rules.moves[intent.move].hostile]
                engine.apply(rules, arena, prompt.who, chance.choice(attacks if attacks and step % 2 else choices))
            engine.settle(rules, arena)
        pytest.fail("the fight did not end")

    @pytest.mark.parametrize("seed", seeds(30))
    def test_fights_hold_to_what_they_show_and_end_with_nobody_in_them(self, seed):
        rules, arena, chance = self.opening(seed)
        for _ in self.steps(rules, arena, chance):
            list(self.bars_that_hold(rules, arena))
        assert not any(sheet.in_fight for sheet in arena.sheets.values())
        assert all(event.text() for event in arena.events)

    @pytest.mark.parametrize("seed", seeds(8))
    def test_saving_and_loading_at_every_step_changes_nothing(self, seed):
        rules, plain, chance = self.opening(seed)
        for _ in self.steps(rules, plain, chance):
            pass
        rules, arena, chance = self.opening(seed)
        for _ in self.steps(rules, arena, chance):
            arena.fight = _stored(arena.fight)
            arena.sheets = {id: _stored(sheet) for id, sheet in arena.sheets.items()}
        assert [event.text() for event in arena.events] == [event.text() for event in plain.events]
        assert (arena.fight, arena.sheets) == (plain.fight, plain.sheets)

    @pytest.mark.parametrize("seed", range(6))
    def test_illegal_moves_previews_and_views_change_nothing(self, seed):
        rules, arena, chance = self.opening(seed)
        noise, refusals = random.Random(seed), 0
        for _ in self.steps(rules, arena, chance):
            before = copy.deepcopy((arena.fight, arena.sheets, len(arena.events)))
            dice, arena.dice = arena.dice, no_dice
            ids = [fighter.id for fighter in arena.fighters]
            for name, move in rules.moves.items():
                targets = tuple(noise.sample(ids, noise.randint(0, 2)))
                intent = Intent(name, targets, noise.choice([*move.samples, "banana", "9" * 20]), "poses.")
                try:
                    plan = engine.plan(rules, arena, noise.choice(ids), intent, out_of_turn=noise.random() < 0.3)
                    assert plan.odds is None or plan.odds()
                except Refusal:
                    refusals += 1
            view.roster(rules, arena, ids[0], ids[:1])
            assert (arena.fight, arena.sheets, len(arena.events)) == before
            arena.dice = dice
        assert refusals

    @pytest.mark.parametrize("seed", range(4))
    def test_defaults_spend_nothing_unordered(self, seed):
        rules, arena, _ = self.opening(seed)
        for sheet in arena.sheets.values():
            sheet.stances.clear()
        for step in range(40):
            if prompts := engine.waiting(rules, arena):
                who = prompts[0].who
                attacks = [intent for intent in engine.legal(rules, arena, who) if intent.move == "attack"]
                if step % 2 and attacks:
                    engine.apply(rules, arena, who, attacks[0])
                    continue
                seen = len(arena.events)
                engine.apply(rules, arena, who, prompts[0].default)
                said = " ".join(event.text() for event in arena.events[seen:])
                assert "spends" not in said or not ("Willpower" in said or "Glamour" in said)

    @pytest.mark.parametrize("seed", seeds(8))
    def test_one_who_is_leaving_is_asked_nothing_and_gets_out_or_falls(self, seed):
        rules, arena, chance = self.opening(seed)
        for step, _ in enumerate(self.steps(rules, arena, chance)):
            leaver = arena.fighters[seed % 2]
            assert not (leaver.leaving and rules.allows_escape and engine.prompt_for(rules, arena, leaver.id))
            if step == 2 + seed:
                leaver.leaving = "asked" if seed % 4 else "surrender"
        assert not any("Nobody is able" in event.text() for event in arena.events)

    @pytest.mark.parametrize("seed", seeds(24))
    def test_a_fight_goes_on_when_the_data_loses_what_it_was_using(self, seed):
        rules, arena, chance = self.opening(seed)
        for step, _ in enumerate(self.steps(rules, arena, chance)):
            interrupted = any(prompt.reaction for prompt in engine.waiting(rules, arena))
            if step > seed % 12 and (interrupted or seed % 2):
                break
        charts = rules.charts
        gone = self.bare_minimum(charts)
        # Without what it has cached.
        emptied = type(charts).model_construct(
            **{name: getattr(charts, name) for name in type(charts).model_fields} | gone
        )
        rules = type(rules.ruleset)(emptied, rules.options).fight_rules()
        arena.rulesets = {self.ruleset: rules.ruleset}
        engine.settle(rules, arena)
        for step in range(60):
            if prompts := engine.waiting(rules, arena):
                view.roster(rules, arena, prompts[0].who, [prompts[0].who])
                choices = [*engine.legal(rules, arena, prompts[0].who)] if step % 3 == 2 else [prompts[0].default]
                engine.apply(rules, arena, prompts[0].who, chance.choice(choices or [prompts[0].default]))
        if not arena.fight.over:
            engine.finish(rules, arena)
        assert not any(sheet.in_fight for sheet in arena.sheets.values())

    def bars_that_hold(self, rules, arena):
        for fighter in rules.active(arena):
            # What they have declared may undo the state before the move.
            if getattr(getattr(fighter, "turn", None), "actions", ()):
                continue
            for word in self.bars.keys() & rules.visible_state(arena, fighter):
                for move in self.bars[word]:
                    with pytest.raises(Refusal):
                        engine.plan(rules, arena, fighter.id, Intent(move), out_of_turn=True)
                yield word

    def test_those_fights_show_every_word_that_bars_a_move(self):
        unseen = set(self.bars)
        for seed in range(30):
            rules, arena, chance = self.opening(seed)
            for _ in self.steps(rules, arena, chance):
                unseen -= set(self.bars_that_hold(rules, arena))
                if not unseen:
                    return
        pytest.fail(f"never shown: {unseen}")

    def test_every_condition_is_kept_and_its_bans_are_read(self):
        rules, arena, _ = self.opening(0)
        charts, fighter, foe = rules.charts, *arena.fighters[:2]
        clean = arena.sheets[fighter.id]
        for key in charts.conditions:
            arena.put(clean)
            assert conditions.impose(arena, fighter.id, Effect(key=key))
            sheet = _stored(rules.ruleset.wind_clocks(arena.sheets[fighter.id], 1e9))
            assert sheet.condition(key), key
            for ban, move in (("flee", "flee"), ("violence", "attack")):
                if forbidding(sheet, charts, ban):
                    with pytest.raises(Refusal):
                        engine.plan(rules, arena, fighter.id, Intent(move, (foe.id,)), out_of_turn=True)
            assert bool(rules.unable(sheet)) >= bool(forbidding(sheet, charts, "actions")), key

    def test_the_moves_that_every_ruleset_has(self):
        assert {"attack", "pass", "delay", "flee"} <= set(_ruleset(self.ruleset, "{}").fight_rules().moves)


@cache
def _ruleset(key, house_rules, data_files=()):
    return assemble({key: json.loads(house_rules)}, data_files).rulesets[key]


def _stored(value):
    return codec.load(type(value), json.loads(json.dumps(codec.dump(value))))
