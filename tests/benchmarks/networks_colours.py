"""Four tissue colours of synthetic phantoms, from 10 competitive units and 2,000 steps."""

import numpy as np
from sklearn.cluster import KMeans
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from cheilo.anatomy.phantom import Look, Tissue, phantom, phantom_tissue
from cheilo.marking.tissues import colour_cone
from cheilo.networks import CounterPropagation, Examples, one_hot
from tests.benchmarks import networks_contest as contest

SIZE, UNITS, SEEDS, LOOK = 400, 10, range(9), Look(teeth=True)
CLASSES = [[Tissue.SKIN], [Tissue.VERMILION], [Tissue.TEETH], [Tissue.MUCOSA, Tissue.SHADOW]]


def halves(tone, seed, left_out=()):
    """Every pixel from the nose to the lower lip, borders included: a random half to learn from, and the rest."""
    photo, landmarks = phantom(tone=tone, seed=seed, size=SIZE, opening=0.2, look=LOOK)
    points = np.array(list(landmarks.points.values())).astype(int)
    (left, top), (right, bottom) = points.min(axis=0), points.max(axis=0)
    box = np.s_[top : bottom + SIZE // 10, left:right]
    tissue = phantom_tissue(landmarks, SIZE, seed, LOOK)[box].ravel()
    classes = np.argmax([np.isin(tissue, members) for members in CLASSES], axis=0)
    colours = colour_cone(photo.pixels[box] / np.float32(255)).reshape(-1, 3)
    learn = np.random.default_rng(seed).random(len(classes)) < 0.5
    used = ~np.isin(tissue, left_out)
    return [(colours[half & used], classes[half & used]) for half in (learn, ~learn)]


def counter_propagation(colours, classes, seed):
    return CounterPropagation.fit(
        Examples(colours, classes), UNITS, classes=True, steps=2_000, seed=seed
    ).predict_classes


def k_means(colours, classes, seed):
    model = make_pipeline(StandardScaler(), KMeans(UNITS, random_state=seed))
    votes = one_hot(model.fit_predict(colours)).T @ one_hot(classes)
    return lambda new: votes.argmax(axis=1)[model.predict(new)]


def neighbours(colours, classes, _seed):
    return make_pipeline(StandardScaler(), KNeighborsClassifier(15)).fit(colours, classes).predict


def main():
    entrants = [
        contest.Entrant("Counter-propagation", counter_propagation),
        contest.Entrant("k-means, 10 clusters", k_means),
        contest.Entrant("15 nearest of all pixels", neighbours),
    ]
    results = {}
    with contest.level_field():
        for tone in np.linspace(0, 1, 11):
            splits = [halves(tone, seed) for seed in SEEDS]
            results[tone] = [contest.run(entrant, splits, contest.misclassified) for entrant in entrants]
            splits = [halves(tone, seed, left_out=[Tissue.MUCOSA]) for seed in SEEDS]
            results[tone].append(contest.run(entrants[0], splits, contest.misclassified))
    rows = [(f"{tone:.1f}", *(f"{1 - result.error:.1%}" for result in row)) for tone, row in results.items()]
    seconds = np.median([[result.seconds for result in row] for row in results.values()], axis=0)
    rows.append(("Training time", *(f"{each * 1000:.1f} ms" for each in seconds)))
    contest.print_table(("Skin tone", *(entrant.name for entrant in entrants), "Counter-propagation, no mucosa"), rows)


if __name__ == "__main__":
    main()
