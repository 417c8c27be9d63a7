"""What the commands print and write."""

import csv
import re

import pytest


def test_grow_writes_the_network_and_prints_its_summary(netgrow):
    printed = netgrow("grow mm-fitness a=5 m=2 xi=7 --nodes 5e2 --seed 1 -o a.tsv")
    assert printed == netgrow("stats a.tsv")
    assert re.search(r"^nodes +500$", printed, re.M)
    text = (netgrow.folder / "a.tsv").read_text()
    assert "model=mm-fitness a=5 m=2 xi=7 nodes=500 seed=1" in text
    assert netgrow("grow mm-fitness --nodes=500 --seed=1") == text
    assert netgrow("stats -", input=text) == printed


def test_a_fresh_seed_is_reported_and_repeats_the_network(netgrow):
    first = netgrow.run("grow kernel --nodes 50")
    seed = re.fullmatch(r"netgrow: seed (\d+)\n", first.stderr)[1]
    assert netgrow(f"grow kernel --nodes 50 --seed {seed}") == first.stdout
    assert netgrow("grow kernel --nodes 50") != first.stdout


def test_the_node_table_has_births_and_fitness(netgrow):
    netgrow("grow mm-fitness m=1 xi=2 --nodes 45 -o a.tsv --node-table nodes.csv")
    rows = list(csv.DictReader((netgrow.folder / "nodes.csv").read_text().splitlines()))
    assert (rows[-1]["name"], rows[-1]["birth"]) == ("n44", "10")
    assert sum(float(row["fitness"]) for row in rows) == 20


@pytest.mark.parametrize(
    "line, member, keys",
    [
        ("stats a.tsv", None, "nodes edges self_loops components tfs downlinks_ttg ffls bifans"),
        ("stats a.tsv --table degrees", "rows", "degree nodes probability"),
        ("stats a.tsv --table out-degrees", "rows", "degree nodes"),
        ("stats a.tsv --table clustering --bins-per-octave 2", "rows", "degree clustering"),
        ("stats a.tsv --table knn", None, "rows slope"),
        ("stats a.tsv --table nodes", "rows", "name type downlinks ffls"),
        ("vmn a.tsv", None, "downlinks pairs_sharing_1 pairs_sharing_2 pairs_sharing_3"),
        ("vmn a.tsv --table downlinks --type ttg", "rows", "root type strength degree"),
        ("vmn a.tsv --table strengths", "rows", "strength downlinks"),
        ("vmn a.tsv --table degrees", "rows", "degree downlinks"),
        ("vmn a.tsv --neighbors 0", "rows", "downlink weight"),
        ("powerlaw a.tsv --of out", None, "alpha alpha_error xmin tail ks verdict"),
        ("powerlaw a.tsv --of downlinks --bootstrap 20", None, "p seed"),
        ("motifs a.tsv", "motifs", "motif name count"),
        ("motifs a.tsv --nulls 5", "motifs", "null_mean null_sd z p"),
        ("motifs a.tsv --nulls 5 --no-keep-mutual", None, "null_model swaps seed"),
        ("motifs a.tsv --table shares", "rows", "motif share"),
        ("motifs a.tsv --table ffls", "rows", "regulator intermediate target coherence"),
        ("shuffle a.tsv", None, "edges seed"),
        ("damage a.tsv --false-edges 0.1", None, "edges unseen_nodes lost_edges added_edges seed"),
        ("extract a.tsv --nodes 20", None, "nodes seed"),
        ("sweep kernel f=0,0.5 --nodes 30 --replicates 3", "rows", "f statistic mean sd"),
        ("sweep downlink --from a.tsv --nodes 150 --table replicates", "rows", "replicate ffls"),
        ("sweep kernel --nodes 30,40 --table spectra", "rows", "size degree knn_low"),
        ("compare a.tsv kernel --replicates 9", "rows", "statistic observed median low high p"),
        ("fit a.tsv kernel f=0.3 --budget 1000", None, "ranking parameters statistics verdict"),
        ("theory a=5 m=2 xi=7 --degree 8", None, "gamma clustering rows"),
        ("convert a.tsv -o a.gml", None, "nodes edges"),
        ("models", "models", "name summary"),
        ("models kernel", "parameters", "name default allowed help"),
        ("formats", "formats", "name extensions"),
    ],
)
def test_json_has_the_promised_keys_and_text_has_them_too(line, member, keys, netgrow, network):
    result = netgrow.json(line)
    assert set(keys.split()) <= set(result[member][0] if member else result)
    for text in [netgrow(line), netgrow(f"{line} --tsv")] if member else []:
        assert set(keys.split()) <= set(text.split())


def test_json_integers_are_exact_and_nan_is_null(netgrow):
    leaves = 100_000
    (netgrow.folder / "star.tsv").write_text("".join(f"hub\tg{i}\n" for i in range(leaves)))
    downlinks = leaves * (leaves - 1) // 2
    sharing_2 = downlinks * (leaves - 2)
    result = netgrow.json("vmn star.tsv")
    assert result["pairs_sharing_1"] == downlinks * (downlinks - 1) // 2 - sharing_2 > 2**63
    (netgrow.folder / "pair.tsv").write_text("a\tb\n")
    assert netgrow.json("stats pair.tsv")["assortativity"] is None


def test_the_explicit_vmn_has_a_link_for_each_overlap(netgrow, network):
    summary = netgrow.json("vmn a.tsv --type ttt -o vmn.graphml")
    explicit = netgrow.json("stats vmn.graphml")
    assert (explicit["nodes"], explicit["edges"]) == (summary["downlinks"], summary["links"])


def test_a_sweep_can_be_split_and_ignores_the_threads(netgrow):
    line = "sweep duplication --nodes 50 --seed 3 --table replicates"
    whole = netgrow.json(f"{line} --replicates 6 --threads 3")["rows"]
    assert netgrow.json(f"{line} --replicates 2 --first-replicate 4")["rows"] == whole[4:]
    alone = netgrow.json("grow duplication --nodes 50 --seed 3 --replicate 5")
    assert alone["mean_clustering"] == whole[5]["mean_clustering"]


def test_a_fitted_model_file_grows_and_compares(netgrow, network):
    printed = netgrow("fit a.tsv downlink attachment=substrate --budget 1000 -o a.model --seed 1")
    assert "Statistics that it did not use" in printed
    assert netgrow.json("grow a.model --nodes 300")["nodes"] == 300
    assert "too low in edges" in netgrow.json("compare a.tsv a.model --replicates 50")["verdict"]


def test_reading_options_reach_the_reader(netgrow):
    (netgrow.folder / "a.txt").write_text("from to\nb a\nc a\ny x\n")
    assert netgrow.json("stats a.txt --no-header")["nodes"] == 7
    assert netgrow.json("stats a.txt --source-column 2 --target-column 1")["downlinks"] == 1
    part = netgrow.json("stats a.txt --undirected --largest-component")
    assert part["nodes"] == 3 and "tfs" not in part


def test_powerlaw_reads_numbers_and_saves_its_curve(netgrow):
    printed = netgrow("powerlaw - --xmin 1 -o curve.tsv", input="0\n0\n8\n8\n3\n1\n")
    assert re.search(r"^alpha +1\.55517$", printed, re.M)
    assert len((netgrow.folder / "curve.tsv").read_text().splitlines()) == 4


def test_waring_recovers_the_exponent_of_theory(netgrow):
    netgrow("grow mm-fitness --nodes 50000 --seed 1 -o a.tsv")
    gamma = netgrow.json("theory")["gamma"]
    assert netgrow.json("waring a.tsv")["gamma"] == pytest.approx(gamma, rel=0.03)


def test_growth_from_e_coli(netgrow, reference):
    (netgrow.folder / "ecoli.tsv").symlink_to(reference / "gnw_ecoli_regulondb_6_7.tsv")
    netgrow("grow downlink --from ecoli.tsv --largest-component --nodes 4000 -o grown.tsv")
    assert netgrow.json("stats grown.tsv")["nodes"] == 4000
    assert netgrow.json("vmn grown.tsv")["downlinks"] > netgrow.json("vmn ecoli.tsv")["downlinks"]
    assert netgrow.json("powerlaw grown.tsv --of out")["alpha"] > 1
    refused = netgrow.run("vmn ecoli.tsv -o vmn.tsv")
    assert refused.returncode == 1 and "6163495926" in refused.stderr


def test_every_job_takes_a_selection_of_statistics(netgrow, network):
    names = ["ffls", "max_degree"]
    chosen = f"--statistics {','.join(names)}"
    whole = netgrow.json(f"stats {network}")
    assert netgrow.json(f"stats {network} {chosen}") == {name: whole[name] for name in names}
    for line in (
        f"stats {network} --nulls 9",
        "sweep kernel --nodes 50",
        f"compare {network} kernel",
    ):
        assert [row["statistic"] for row in netgrow.json(f"{line} {chosen}")["rows"]] == names
    fit = netgrow.json(f"fit {network} kernel --complete --budget 1000 --seed 1 {chosen}")
    assert {row["statistic"] for row in fit["statistics"] if row["role"] == "fitted"} == set(names)
    reals = [row for row in fit["parameters"] if row["parameter"] != "kernel"]
    assert [float(row["value"]) for row in reals] == [row["value_number"] for row in reals] != []


def test_a_statistic_has_the_nulls_of_the_motif_test(netgrow, network):
    (row,) = netgrow.json(f"stats {network} --statistics ffls --nulls 30 --seed 2")["rows"]
    motifs = netgrow.json(f"motifs {network} --nulls 30 --seed 2")["motifs"]
    (motif,) = [motif for motif in motifs if motif["motif"] == "ffls"]
    assert (row["null_mean"], row["z"]) == (motif["null_mean"], motif["z"])
    assert row["p"] == min(1, 2 * min(motif["p"], motif["p_fewer"]))


def test_compare_tells_a_network_from_a_model_file(netgrow, network):
    netgrow(f"shuffle {network} --seed 1 -o null.tsv")
    both = netgrow.json(f"compare {network} null.tsv --classes signed --nulls 20")
    distances = {row["statistic"]: row["distance"] for row in both["rows"]}
    assert (distances["ks_in_degree"], len(both["motifs"])) == (0, 8)
    (netgrow.folder / "bad.model").write_text("netgrow model 1\nmodel = kernel\nf = 7\n")
    assert "f must be" in netgrow.run(f"compare {network} bad.model").stderr
    assert "no effect" in netgrow.run(f"compare {network} null.tsv --replicates 9").stderr


def test_tables_of_orbits_communities_and_null_spectra(netgrow, network):
    nodes = netgrow.json(f"stats {network} --table nodes")["rows"]
    orbits = netgrow.json(f"motifs {network} --table orbits")["rows"]
    communities = netgrow.json(f"stats {network} --table communities")["rows"]
    assert [row["degree"] for row in nodes] == [row["orbit_0"] for row in orbits]
    assert [row["community"] for row in nodes] == [row["community"] for row in communities]
    rows = netgrow.json(f"stats {network} --table knn --nulls 20")["rows"]
    assert all(row["knn_low"] <= row["knn_high"] for row in rows)


def test_fit_takes_chosen_models_each_with_its_settings(netgrow, network):
    line = f"fit {network} kernel f=0.5 duplication rule=chung --statistics edges --budget 1000"
    line += " --complete"
    result = netgrow.json(f"{line} --seed 1")
    assert {row["model"] for row in result["ranking"]} == {"kernel", "duplication"}
    fitted = {row["parameter"] for row in result["parameters"]}
    assert {"kernel", "p_in"} <= fitted
    assert not {"f", "rule"} & fitted


def test_compare_takes_a_set_of_networks(netgrow, network):
    for i in range(3):
        netgrow(f"grow kernel --nodes 120 --seed 1 --replicate {i} -o {i}.tsv")
    ready = netgrow.json(f"compare {network} 0.tsv 1.tsv 2.tsv")
    assert (
        ready["rows"] == netgrow.json(f"compare {network} kernel --replicates 3 --seed 1")["rows"]
    )
    assert "kernel is a model" in netgrow.run(f"compare {network} 0.tsv kernel").stderr


def test_a_model_file_keeps_how_the_network_was_seen(netgrow):
    netgrow("grow mm-fitness a=2 m=1 --nodes 200 --seed 1 -o whole.tsv")
    seen = netgrow.json("damage whole.tsv --node-coverage 0.9 --false-edges 0.2 --seed 1 -o a.tsv")
    assert (seen["nodes"], seen["edges"]) == (180, 199 - seen["lost_edges"] + seen["added_edges"])
    given = "--edge-coverage 1 --node-coverage 0.9 --false-edges 0.2"
    fit = netgrow.json(f"fit a.tsv mm-fitness a=2 m=1 {given} --budget 1000 --seed 1 -o a.model")
    assert [row["parameter"] for row in fit["parameters"]] == ["xi"]
    assert "90% of the nodes are seen, and 20% of the seen edges are false" in fit["verdict"]
    grown = netgrow.json("grow a.model --nodes 300 --seed 1")
    assert (grown["nodes"], grown["components"]) == (300, 1)
    assert grown["edges"] > 330
    assert netgrow.json("grow a.model --whole --nodes 300 --seed 1")["edges"] == 299
    assert "no effect" in netgrow.run("compare a.tsv whole.tsv --complete").stderr
    assert "--edge-coverage" in netgrow.run("damage a.tsv").stderr
