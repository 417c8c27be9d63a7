<sbml level="2"><model>
<listOfSpecies>
<species id="s1" name="citrate [c]" compartment="C_c"><notes><p>FORMULA: C6H5O7</p></notes></species>
<species id="s2" name="citrate (m)" compartment="m"/>
<species id="s3" name="M_malate_C4H4O5" compartment="m"/>
</listOfSpecies>
<listOfReactions><reaction id="r" name="lyase">
<listOfReactants><speciesReference species="s2"/></listOfReactants>
<listOfProducts><speciesReference species="s3"/></listOfProducts>
<kineticLaw><listOfParameters><parameter id="LOWER_BOUND" value="0"/></listOfParameters></kineticLaw>
</reaction></listOfReactions>
</model></sbml>
