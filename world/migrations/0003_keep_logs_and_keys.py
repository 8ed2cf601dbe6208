"""What people could read before, they still can: the logs of scenes that they attended, and by their API keys."""

from typing import Any

from django.conf import settings
from django.db import migrations
from django.utils.crypto import salted_hmac


def keep_logs_open(apps: Any, schema_editor: Any) -> None:
    """Nobody noted who was there for each line, so all who attended count."""
    attendees: dict[int, list[int]] = {}
    for scene, character in apps.get_model("changeling", "Attendance").objects.values_list("scene", "character"):
        attendees.setdefault(scene, []).append(character)
    lines = apps.get_model("changeling", "SceneLine").objects
    for scene, characters in attendees.items():
        lines.filter(scene=scene).update(witnesses=f",{','.join(map(str, sorted(characters)))},")


def keep_api_keys(apps: Any, schema_editor: Any) -> None:
    """They were signatures of the password's hash."""
    keys = apps.get_model("changeling", "ApiKey")
    keys.objects.bulk_create(
        keys(account=id, secret=salted_hmac("changeling.api.1", f"{id} {hashed}", algorithm="sha256").hexdigest()[:40])
        for id, hashed in apps.get_model(settings.AUTH_USER_MODEL).objects.values_list("pk", "password")
    )


class Migration(migrations.Migration):
    dependencies = [("changeling", "0002_witnesses_and_keys"), ("accounts", "0001_initial")]

    operations = [migrations.RunPython(keep_logs_open), migrations.RunPython(keep_api_keys)]
