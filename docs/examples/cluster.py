"""A simulation on a Dask cluster. Needs `pip install distributed`."""

from distributed import Client, LocalCluster

import pukk_rules as pukk

if __name__ == "__main__":
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, dashboard_address=None) as cluster,
        Client(cluster) as client,
    ):
        ester = pukk.load_variant("ester")
        print(pukk.describe(pukk.simulate(ester, 7, 2000, seed=1, executor=client.get_executor())))
