"""The API is held to its schema."""

import pytest
from jsonschema import Draft202012Validator
from openapi_spec_validator import validate

from evennia_changeling.game.web import urls
from tests.dice import hits


def closed(schema):
    """So that a field which the schema lacks is a fault too."""
    if isinstance(schema, list):
        return list(map(closed, schema))
    if not isinstance(schema, dict):
        return schema
    shut = {"additionalProperties": False} if schema.get("type") == "object" and "properties" in schema else {}
    return {key: closed(value) for key, value in schema.items()} | shut


def test_every_answer_fits_the_schema(table, ann, bob, staff, dice, browse):
    dice.run_free()
    bob("chargen/ready courier")
    for who, line in [
        (staff, "scene/start"),
        (ann, "stat wyrd=2 contracts=Fae Cunning"),
        (ann, "invoke fae cunning"),
        (ann, ":waits."),
        (ann, "bp/roll 9"),
        (staff, "effects/add Ann=-1 to social for 2 hours"),
        (staff, "hurt Ann=1 lethal"),
        (staff, "npc/encounter shakedown=Ann"),
    ]:
        who(line)
    client = browse(staff)
    document = client.get("/api/v1/openapi.json").json()
    validate(document)
    routes = [each for each in urls.urlpatterns if str(each.name).startswith("api-") and each.name != "api-schema"]
    assert len(document["paths"]) == len(routes)
    ids, answers = {"sheets": ann.character.id, "scenes": 1, "ledger": staff("roll 1").entry}, {}
    for path, item in document["paths"].items():
        for query in ({}, {"ruleset": "dreaming"}):
            answers[path] = client.get("/api/v1" + path.format(id=ids.get(path.split("/")[1])), query).json()
            schema = item["get"]["responses"]["200"]["content"]["application/json"]["schema"]
            Draft202012Validator(closed({**schema, "components": document["components"]})).validate(answers[path])
    sheet = answers["/sheets/{id}/"]
    assert "fae cunning" in sheet["powers"] and any(each["ends_at"] for each in sheet["active_effects"])
    kinds = {f["kind"] for entry in answers["/ledger/"]["results"] for event in entry["events"] for f in event["facts"]}
    assert kinds >= {"rolled", "damaged", "power used", "breaking point", "fight started"}
    assert "cantrip" in {each["kind"] for each in answers["/powers/"]["results"]}


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("ledger/?format=api", 400),
        ("sheets/?format=csv", 400),
        ("ledger/?after=0", 200),
        ("nope/", 404),
        ("sheets/x/", 404),
    ],
)
def test_it_always_answers_in_json(ann, browse, path, status):
    response = browse(ann).get(f"/api/v1/{path}", headers={"Accept": "text/html"})
    assert (response.status_code, response["Content-Type"]) == (status, "application/json")


def test_the_list_of_sheets_is_of_who_is_in_the_game_by_name(table, ann, staff, browse, dice):
    table.player("Aaron").character.location = None
    staff("npc/spawn thug"), staff("npc/spawn briarwolf")
    dice.load(hits(0, of=1))
    staff("npc/do Thug=roll 1"), staff("npc/dismiss Thug")
    client = browse(staff)
    assert [each["name"] for each in client.get("/api/v1/sheets/").json()["results"]] == [
        "Aaron",
        "Ann",
        "Briarwolf",
        "Sage",
    ]
    assert "Thug rolls" in client.get("/ledger/?name=thug").content.decode()
