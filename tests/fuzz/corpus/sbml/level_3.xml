<?xml version="1.0"?>
<sbml level="3"><model>
<listOfCompartments><compartment id="c" name="cytosol"/></listOfCompartments>
<listOfSpecies>
<species id="M_a_c" compartment="c" fbc:chemicalFormula="C6H12O6"/>
<species id="M_a__91__e__93__" compartment="e" boundaryCondition="true"/>
<species id="M_atp_c" compartment="c" fbc:chemicalFormula="C10H12N5O13P3"/>
<species id="M_d_LPAREN_c_RPAREN_" compartment="c" fbc:chemicalFormula="C3H3O3Fe"/>
</listOfSpecies>
<listOfParameters><parameter id="low" value="-INF"/></listOfParameters>
<listOfReactions><reaction id="r" reversible="false" fbc:lowerFluxBound="low" sboTerm="SBO:0000176">
<listOfReactants><speciesReference species="M_a_c"/><speciesReference species="M_atp_c"/></listOfReactants>
<listOfProducts><speciesReference species="M_d_LPAREN_c_RPAREN_" stoichiometry="2.5"/></listOfProducts>
</reaction></listOfReactions>
<fbc:listOfFluxBounds><fbc:fluxBound fbc:reaction="r" fbc:operation="lessEqual" fbc:value="0"/></fbc:listOfFluxBounds>
</model></sbml>
