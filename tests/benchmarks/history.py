"""Years of play, made by copying a few real rows."""

CHARACTER_IDS = 1_000_000


def pad(game, sheets, entries):
    """Every hundredth entry is about one of the real players, so that their own history grows too."""
    (entry, player), *_ = game.query(
        "SELECT e.id, e.actor FROM changeling_entry e JOIN changeling_change c ON c.entry_id = e.id "
        "WHERE e.kind = 'bp/roll' ORDER BY e.id"
    )
    ((newest, scene),) = game.query("SELECT max(id), max(scene_id) FROM changeling_entry")
    ((request,),) = game.query("SELECT id FROM changeling_record WHERE kind = 'request'")
    ((last_record,),) = game.query("SELECT max(id) FROM changeling_record")
    whose = f"CASE WHEN n % 100 THEN {CHARACTER_IDS} + n % {sheets} + 1 ELSE {player} END"
    with game.database() as database:

        def copy(table, count, where, **changed):
            columns = [row[1] for row in database.execute(f"PRAGMA table_info({table})")]
            values = ", ".join(str(changed.get(name, "NULL" if name == "id" else f'"{name}"')) for name in columns)
            numbers = f"WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {count})"
            database.execute(f"{numbers} INSERT INTO {table} SELECT {values} FROM numbers, {table} WHERE {where}")

        new_id, of_entry, number = f"{CHARACTER_IDS} + n", f"entry_id = {entry}", f"{newest} + n"
        database.execute("PRAGMA journal_mode=OFF")
        copy("objects_objectdb", sheets, f"id = {player}", id=new_id, db_key="'Extra' || n", db_location_id="NULL")
        copy("changeling_sheet", sheets, f"id = {player}", id=new_id, name="'Extra' || n", due_at="NULL")
        waiting, theirs = entries // 1000, f"{last_record} + n"
        copy("changeling_record", entries // 50, f"id = {request}", id=theirs, number="1 + n", open=f"n <= {waiting}")
        copy("changeling_party", waiting, f"record_id = {request}", record_id=theirs, character=new_id)
        copy("changeling_record", entries // 50, f"id = {scene}", open=0, slot="NULL", number="NULL")
        copy("changeling_entry", entries, f"id = {entry}", id=number, actor=whose)
        copy("changeling_change", entries, of_entry, entry_id=number, row=whose)
        copy("changeling_reader", entries, of_entry, entry_id=number, character=whose)
        copy("changeling_sceneline", entries, of_entry, entry_id=number)
