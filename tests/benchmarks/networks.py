"""Every benchmark of the networks, in about four minutes. Each also runs alone."""

from tests.benchmarks import networks_cohort, networks_colours, networks_digits, networks_exact_fit, networks_inverse
from tests.benchmarks.networks_contest import SHARED


def main():
    networks_exact_fit.main()
    networks_cohort.main()
    if SHARED.is_dir():
        networks_digits.main()
    networks_colours.main()
    networks_inverse.main()


if __name__ == "__main__":
    main()
