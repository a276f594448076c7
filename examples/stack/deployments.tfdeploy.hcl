deployment "staging" {
  inputs = {
    name       = "staging"
    region     = "us-east-1"
    cidr_block = "10.10.0.0/16"
    zones      = ["a"]
  }
}

deployment "production" {
  inputs = {
    name       = "production"
    region     = "us-east-1"
    cidr_block = "10.20.0.0/16"
    zones      = ["a", "b"]
  }
}
