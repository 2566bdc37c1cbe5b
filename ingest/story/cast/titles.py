"""Titles and forms of address: what each says of its bearer."""

from dataclasses import dataclass
from typing import Literal

Gender = Literal["female", "male"]


@dataclass(frozen=True, slots=True)
class Title:
    # Two people of one surname, but of different standing, are different people.
    standing: Literal["mr", "mrs", "miss", "master", "sir", "lord", "lady", "office", "kin"]
    gender: Gender | None = None
    is_mostly_male: bool = False


_TITLES = {
    Title("mr", "male"): """mr mister monsieur m m'sieur herr signor signore senor señor don mynheer
        marse mars mester massa mas'r mistah""",
    Title("mrs", "female"): """mrs missus missis mis' mis mistress madame madam mme frau signora
        senora señora dame donna doña widow""",
    Title("miss", "female"): "miss ms mademoiselle mlle mdlle fräulein fraulein signorina señorita",
    Title("master", "male"): "master",
    Title("sir", "male"): "sir",
    Title("lord", "male"): """lord earl duke marquis marquess viscount baron count comte prince king
        emperor""",
    Title("lady", "female"): """lady duchess marchioness marquise viscountess baroness countess
        comtesse princess queen empress""",
    Title(
        "office", is_mostly_male=True
    ): """dr doctor professor prof captain capt cap'n colonel col major maj
        general gen admiral lieutenant lieut sergeant sergt corporal commander inspector constable
        judge justice squire reverend rev parson vicar rector bishop archdeacon dean canon
        deacon cardinal abbé alderman governor senator president farmer""",
    Title("office", "female"): "nurse",
    Title("office"): "comrade citizen honourable hon",
    Title("kin", "male"): "uncle father papa dad daddy pa grandfather grandpapa grandpa brother",
    Title("kin", "female"): """aunt auntie aunty mother mamma mama ma mammy grandmother grandmamma
        grandma granny sister""",
    Title("kin"): "cousin",
}
TITLES = {word: title for title, words in _TITLES.items() for word in words.split()}

# Alone, these address anyone and name no one.
MERE_ADDRESS = frozenset(
    "mr mrs miss ms m mister missus missis mis madam sir lord lady master don dame hon rev".split()
)
# These come before a name without being part of it.
EPITHETS = frozenset(
    """dear dearest darling poor old young little good sweet chief oh o ah the said my hello
    hullo""".split()
)
PARTICLES = frozenset("de du des la le van von der di da del".split())
NOT_CHARACTERS = frozenset(
    """god gad gawd heaven heavens christ jesus jove providence nature fate fortune almighty lor
    lawd devil satan hell majesty highness excellency ladyship lordship ma'am esq day january
    february march july august september october november december monday tuesday wednesday thursday
    saturday sunday christmas easter michaelmas doomsday yesterday to-day today to-morrow tomorrow
    messrs mm""".split()
)
