"""What lets somebody read without a password, and word of new passwords."""

from django.db import models

from .ledger import Entry


class ApiKey(models.Model):
    account = models.BigIntegerField(primary_key=True)
    secret = models.CharField(max_length=64)


class ProofWithdrawal(models.Model):
    """It ends the links to an entry that were issued before it."""

    entry = models.ForeignKey(Entry, on_delete=models.PROTECT, related_name="+")
    character = models.BigIntegerField(null=True, help_text="Whose links. Empty for everyone's.")


class PasswordChange(models.Model):
    """Made outside the running game, which holds accounts in memory and has yet to take it up."""

    account = models.BigIntegerField(db_index=True)
