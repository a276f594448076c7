package main

deny contains message if {
	some resource in input.resource_changes
	some rule in resource.change.after.ingress
	"0.0.0.0/0" in rule.cidr_blocks
	rule.from_port != 443
	message := sprintf("%s opens port %d to the internet", [resource.address, rule.from_port])
}

deny contains message if {
	destroyed := [resource | some resource in input.resource_changes; "delete" in resource.change.actions]
	count(destroyed) > 5
	message := sprintf("the plan destroys %d resources, and one change may destroy at most 5", [count(destroyed)])
}
