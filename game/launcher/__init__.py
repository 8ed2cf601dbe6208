"""The `changeling` command. It never loads Django itself; child processes do, inside the game folder."""
