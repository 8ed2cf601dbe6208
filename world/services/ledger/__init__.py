"""Reading the ledger, undoing, proofs and the audit."""
