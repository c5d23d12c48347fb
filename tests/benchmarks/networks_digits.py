"""Handwritten digits against scikit-learn. Settings are chosen by cross-validation within the training set."""

import zipfile
from itertools import product

import cv2
import numpy as np
from sklearn.neighbors import KNeighborsClassifier
from sklearn.neural_network import MLPClassifier, MLPRegressor

from cheilo.networks import BPNetwork, Examples, Settings, one_hot
from tests.benchmarks import networks_contest as contest

SIDE, FOLDS, TARGET_ERROR = 32, 4, 0.025
# The peer may give up this much accuracy for speed.
PEER_SLACK = 0.0025


def read_digits(folder):
    with zipfile.ZipFile(contest.SHARED / "digits.zip") as archive:
        names = sorted(name for name in archive.namelist() if name.startswith(folder) and name.endswith(".txt"))
        pixels = [np.frombuffer(b"".join(archive.read(name).split()), np.uint8) == ord("1") for name in names]
    return np.array(pixels, np.float32), np.array([int(name.split("/")[1][0]) for name in names])


def with_distortions(images, digits, seed, copies=30):
    """Each digit again and again: slanted, stretched and shifted, with a thinner or thicker pen."""
    rng = np.random.default_rng(seed)
    many = np.tile(images, (copies, 1))
    middle = np.full(2, (SIDE - 1) / 2)
    for image in many[len(images) :]:
        linear = np.eye(2) + rng.normal(0, 0.1, (2, 2))
        affine = np.c_[linear, middle - linear @ middle + rng.normal(0, 1, 2)]
        image[:] = cv2.warpAffine(image.reshape(SIDE, SIDE), affine, (SIDE, SIDE)).ravel() > rng.uniform(0.1, 0.9)
    return many, np.tile(digits, copies)


def ours(**options):
    def fit(images, digits, seed):
        settings = Settings(
            activation="relu",
            weights_from_examples=True,
            input_scaling="shared",
            target_scaling="shared",
            single_precision=True,
            seed=seed,
            **options,
        )
        return BPNetwork.fit(Examples(images, one_hot(digits)), settings).predict_classes

    return contest.Entrant(contest.named("`BPNetwork`", options), fit)


def peer(model=MLPClassifier, **options):
    def fit(images, digits, seed):
        centre = images.mean(axis=0)
        targets = digits if model is MLPClassifier else one_hot(digits).astype(np.float32)
        predict = model(random_state=seed, **options).fit(images - centre, targets).predict
        return lambda new: predict(new - centre) if model is MLPClassifier else predict(new - centre).argmax(axis=1)

    return contest.Entrant(contest.named(f"`{model.__name__}`", options), fit)


def distorting(entrant):
    return contest.Entrant(
        f"{entrant.name}, on distorted copies",
        lambda images, digits, seed: entrant.fit(*with_distortions(images, digits, seed), seed),
    )


def main():
    (images, digits), test = read_digits("trainingDigits"), read_digits("testDigits")
    fold = np.random.default_rng(0).permutation(len(digits)) % FOLDS
    folds = [((images[fold != k], digits[fold != k]), (images[fold == k], digits[fold == k])) for k in range(FOLDS)]
    peers = [peer(), peer(solver="lbfgs", alpha=1.0), peer(solver="lbfgs", alpha=1.0, max_iter=30)]
    peers += [
        peer(hidden_layer_sizes=width, learning_rate_init=rate, max_iter=passes)
        for width, rate, passes in product((50, 100), (0.003, 0.01), (5, 10, 20))
    ]
    peers += [peer(MLPRegressor, learning_rate_init=0.003, max_iter=passes) for passes in (10, 30)]
    candidates = [ours(hidden=(width,), steps=1, decay=10) for width in (200, 300, 400, 600)]
    with contest.level_field():
        theirs, own = (
            [contest.run(each, folds, contest.misclassified, np.mean) for each in side] for side in (peers, candidates)
        )
        best = contest.most_accurate(theirs)
        finalists = [
            contest.fastest_within(theirs, best.error + PEER_SLACK).entrant,
            best.entrant,
            peers[0],
            contest.Entrant("3 nearest neighbours", lambda x, y, _: KNeighborsClassifier(3).fit(x, y).predict),
            contest.fastest_within(own, min(best.error, TARGET_ERROR)).entrant,
            distorting(ours(hidden=(256, 128), optimiser="adam", learning_rate=0.001, batch=128, steps=6)),
            distorting(peer(hidden_layer_sizes=(256, 128), batch_size=128, max_iter=6)),
        ]
        tests = [((images, digits), test)] * len(contest.SEEDS)
        results = [contest.run(entrant, tests, contest.misclassified) for entrant in dict.fromkeys(finalists)]
    contest.print_table(
        ("Network", "Test accuracy", "Training time", "Of the first row's time"),
        [
            (entrant.name, f"{1 - error:.1%}", f"{seconds * 1000:,.0f} ms", f"{seconds / results[0].seconds:.2f}")
            for entrant, error, seconds in results
        ],
    )


if __name__ == "__main__":
    main()
