Creator "x" # a comment
graph [ directed 1 netgrowOrigin "o"
  node [ id 0 label "a&quot;&#946;&#x41;" graphics [ x 1.0 Line [ ] ] ]
  node [ id 1 name "two
lines" ]
  edge [ source 0 target 1 sign "dual" weight 1.0e-5 multiplicity 3 ]
  edge [ source 1 target 1 value -1 ]
]
