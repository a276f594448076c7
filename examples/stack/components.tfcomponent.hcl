required_providers {
  aws = {
    source  = "hashicorp/aws"
    version = "~> 6.0"
  }
}

variable "name" {
  type = string
}

variable "region" {
  type = string
}

variable "cidr_block" {
  type = string
}

variable "zones" {
  type = list(string)
}

provider "aws" "main" {
  config {
    region = var.region
  }
}

component "network" {
  source    = "./network"
  providers = { aws = provider.aws.main }

  inputs = {
    name       = var.name
    cidr_block = var.cidr_block
    zones      = [for zone in var.zones : "${var.region}${zone}"]
  }
}

component "application" {
  source    = "./application"
  providers = { aws = provider.aws.main }

  inputs = {
    name       = var.name
    vpc_id     = component.network.vpc_id
    subnet_ids = component.network.subnet_ids
  }
}

output "addresses" {
  type  = list(string)
  value = component.application.addresses
}
