"""The words that stand before a name, or in place of one."""

SHORT_TITLES = tuple(
    "Mr Mrs Ms Messrs Dr Prof Rev Hon Capt Col Gen Maj Lieut Sergt Mme Mlle Mdlle".split()
)
# Before a stop, these lookbehinds say that it is not the stop of "Capt. Roe" or "ST. JOHN".
NOT_AFTER_TITLE = "".join(
    rf"(?<!\b{title})(?<!\b{title.upper()})" for title in (*SHORT_TITLES, "St", "M", "MM")
)
# A letter to one of these alone names nobody.
NAMELESS = frozenset(
    """sir sirs madam madame miss lord lady ladyship gentlemen monsieur friend servant love boy girl
    grandmother grandfather mother father mama mamma papa son daughter sister brother child cousin
    uncle aunt nephew niece wife husband""".split()
)
